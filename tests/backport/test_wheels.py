"""Given a wheel, `unsugar backport` writes a wheel."""

import base64
import csv
import email
import hashlib
import subprocess
import zipfile
from pathlib import Path

import pytest
from conftest import behaviour, command, listing
from targets import interpreter, output

INFO = "shop-1.0.dist-info"
SOURCE = """
type Price = int | float
def total[T: Price](*prices: T):
    try:
        raise ExceptionGroup("", [KeyError()])
    except* KeyError:
        print(sum(prices))
"""
FILES = {
    "shop/__init__.py": SOURCE,
    "shop/__init__.pyi": "def total[T](*prices: T) -> None: ...\n",
    "shop/a, b.txt": "type A = 1",
    "shop-1.0.data/scripts/till": "#!python\ntype A = int\n",
    f"{INFO}/METADATA": "Metadata-Version: 2.1\nName: shop\nVersion: 1.0\n"
    "Requires-Dist: a; extra == 'b'\n"
    "Requires-Python: >=3.12,<4\n\nRequires-Python: in the description\n",
    f"{INFO}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py312-none-any\n",
    f"{INFO}/RECORD": "",
    f"{INFO}/RECORD.jws": "{}",
}


@pytest.fixture(autouse=True)
def empty_directory(project):
    project({})


def wheel(changes=(), name="shop-1.0-py312-none-any.whl"):
    """A change to None leaves the file out."""
    with zipfile.ZipFile(name, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, text in {**FILES, **dict(changes)}.items():
            info = zipfile.ZipInfo(path, (2020, 2, 2, 0, 0, 0))
            info.external_attr = (0o100755 if "scripts" in path else 0o100644) << 16
            if text is not None:
                archive.writestr(info, text)
    return name


def backport(*arguments):
    return command("backport", "--target-version", "3.9", *arguments)


def result_of(*arguments):
    result = backport(*arguments, "--out", "out")
    assert (result.returncode, result.stderr) == (0, "")
    (name,) = listing("out")
    return zipfile.ZipFile(f"out/{name}")


def test_record_tags_and_requirements_are_right():
    archive = result_of(wheel())
    assert archive.filename == "out/shop-1.0-py39-none-any.whl"
    assert b"Tag: py39-none-any\n" in archive.read(f"{INFO}/WHEEL")
    metadata = email.message_from_bytes(archive.read(f"{INFO}/METADATA"))
    assert metadata.get_all("Requires-Python") == [">=3.9,<4"]
    assert metadata.get_all("Requires-Dist") == [
        "a; extra == 'b'",
        'exceptiongroup>=1.2; python_version < "3.11"',
        "typing_extensions>=4.13",
    ]
    assert metadata.get_payload() == "Requires-Python: in the description\n"
    *rows, own = csv.reader(archive.read(f"{INFO}/RECORD").decode().splitlines())
    assert [row[0] for row in (*rows, own)] == archive.namelist() == list(FILES)[:-1]
    assert own == [f"{INFO}/RECORD", "", ""]
    for name, digest, size in rows:
        contents = archive.read(name)
        expected = base64.urlsafe_b64encode(hashlib.sha256(contents).digest()).rstrip(b"=")
        assert (digest, int(size)) == (f"sha256={expected.decode()}", len(contents))


def test_source_is_lowered_and_the_rest_is_kept():
    archive = result_of(wheel())
    assert b"TypeVar(" in archive.read("shop/__init__.pyi")
    assert archive.read("shop/a, b.txt") == b"type A = 1"
    script = archive.getinfo("shop-1.0.data/scripts/till")
    assert archive.read(script).startswith(b"#!python\ndef _op(")
    assert (script.external_attr >> 16, script.date_time[0]) == (0o100755, 2020)
    first = Path(archive.filename).read_bytes()
    assert Path(result_of(wheel()).filename).read_bytes() == first


def test_a_wheel_that_needs_no_package_gains_no_requirement():
    plain = dict.fromkeys(["shop/__init__.py", "shop-1.0.data/scripts/till"], "a: int | None\n")
    archive = result_of(wheel(plain, "shop-1.0-1-py2.py3-none-any.whl"))
    assert archive.filename == "out/shop-1.0-1-py2.py3-none-any.whl"
    assert archive.read(f"{INFO}/METADATA").count(b"Requires-Dist") == 1


@pytest.mark.parametrize("flags", [(), ("--helpers", "shop._helpers")], ids=["preludes", "helpers"])
def test_it_installs_with_its_requirements_and_runs_on_3_9(flags):
    archive = result_of(wheel(), *flags)
    install = "-m", "pip", "install", "--quiet", "--target", "site", archive.filename
    subprocess.run([interpreter("3.9"), *install], check=True, capture_output=True)
    assert output("3.9", "-c", "import shop; shop.total(1, 2)", path=["site"], bare=True) == "3\n"


def test_check_names_the_members_that_are_not_excluded():
    name = wheel()
    result = backport("--check", "--exclude", "*.pyi,till", name)
    assert behaviour(result) == (f"would back-port {name}/shop/__init__.py\n", 1)


def truncated():
    path = Path(wheel())
    path.write_bytes(path.read_bytes()[:200])
    return path


def corrupted():
    path = Path(wheel())
    path.write_bytes(path.read_bytes().replace(b"type Price", b"type Prize"))
    return path


def too_large():
    path = Path(wheel())
    data = bytearray(path.read_bytes())
    size = data.index(b"PK\1\2") + 24
    data[size : size + 4] = (2**31).to_bytes(4, "little")
    path.write_bytes(data)
    return path


@pytest.mark.parametrize(
    ("make", "complaint"),
    [
        (lambda: "missing-1.0-py3-none-any.whl", "cannot read it"),
        (truncated, "not a valid wheel"),
        (corrupted, "not a valid wheel: shop/__init__.py"),
        (too_large, "more than the limit of 1 GB"),
        (lambda: wheel({"../outside.py": ""}), "would be installed outside"),
        (lambda: wheel({"/outside.py": ""}), "would be installed outside"),
        (lambda: wheel({f"{INFO}/WHEEL": None}), f"it has no {INFO}/WHEEL"),
        (lambda: wheel({"other-1.dist-info/WHEEL": ""}), "exactly one .dist-info"),
        (lambda: wheel({f"{INFO}/METADATA": "Requires-Python: ^3"}), "cannot read Requires-Python"),
        (lambda: wheel({"shop/bad.py": "break"}), "shop/bad.py:1:1: error"),
        (lambda: wheel(name="shop.whl"), "a wheel's name is"),
        (lambda: wheel(name="shop-1.0-cp312-abi3-linux_x86_64.whl"), "Python 3.9 cannot load"),
    ],
)
def test_a_bad_wheel_gets_a_clear_error_and_nothing_is_written(make, complaint):
    path = make()
    before = listing(".")
    result = backport(path, "--out", "out")
    assert result.returncode == 2 and complaint in result.stderr
    assert listing(".") == before


def test_the_input_is_never_overwritten():
    name = wheel(name="shop-1.0-py3-none-any.whl")
    before = Path(name).read_bytes()
    result = backport(name, "--out", ".")
    assert result.returncode == 2 and "would overwrite this input" in result.stderr
    assert Path(name).read_bytes() == before
