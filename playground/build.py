"""Builds the site from the extension, the page's own files and the pinned npm packages."""

import json
import os
import shutil
import subprocess
import zipfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
PACKAGES = HERE / "node_modules"
TARGET = "wasm32-unknown-emscripten"
WORK = ROOT / "target" / "playground"
PAGE = ROOT / "crates" / "unsugar-report" / "src" / "page" / "web"
PYODIDE = ["pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip"]
#: A program runs in a worker, where this leaves it no way to another origin. A worker from a file
#: would not inherit the policy, so there can be none.
POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src blob:; "
    "connect-src 'self'; style-src 'self' 'unsafe-inline'; img-src data:; base-uri 'none'"
)


def output_of(*command: str) -> str:
    return subprocess.check_output(command, cwd=ROOT, text=True).strip()


def standard_library() -> Path:
    """The source of Rust's standard library, which has to be built as a side module too."""
    library = "lib/rustlib/src/rust/library"
    own = Path(output_of("rustc", "--print", "sysroot"), library)
    version = output_of("rustc", "--version").split()[1]
    prefix = WORK / f"rust-src-{version}"
    for found in (own, prefix / library):
        if found.exists():
            return found
    if shutil.which("micromamba"):
        create = ["micromamba", "create", "--yes", "--quiet", "--no-deps", "--channel=conda-forge"]
        subprocess.check_call([*create, f"--prefix={prefix}", f"rust-src={version}"])
        return prefix / library
    subprocess.check_call(["rustup", "component", "add", "rust-src"], cwd=ROOT)
    return own


def extension() -> Path:
    name = TARGET.replace("-", "_")
    environment = {
        **os.environ,
        "RUSTC_BOOTSTRAP": "1",
        "__CARGO_TESTS_ONLY_SRC_ROOT": str(standard_library()),
        "PYO3_BUILD_EXTENSION_MODULE": "1",
        "PYO3_CONFIG_FILE": str(HERE / "pyo3.cfg"),
        f"CARGO_TARGET_{name.upper()}_LINKER": str(HERE / "link.py"),
        f"CARGO_TARGET_{name.upper()}_RUSTFLAGS": "-Crelocation-model=pic",
        # psm's build script asks for a C compiler, and uses none.
        f"CC_{name}": "true",
    }
    build = ["cargo", "build", "--locked", "--package=unsugar-python", "--no-default-features"]
    for_browser = [f"--target={TARGET}", "-Zbuild-std=std,panic_unwind", "--profile=browser"]
    subprocess.check_call([*build, *for_browser, f"--target-dir={WORK}"], cwd=ROOT, env=environment)
    return WORK / TARGET / "browser" / "_native.wasm"


def install_packages() -> None:
    """Install what package-lock.json pins, unless that was done since it last changed."""
    lock, installed = HERE / "package-lock.json", PACKAGES / "installed.json"
    if not installed.exists() or installed.read_bytes() != lock.read_bytes():
        subprocess.check_call(
            ["npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund"], cwd=HERE
        )
        shutil.copyfile(lock, installed)


def write_runtime(site: Path, native: Path) -> int:
    """Write what the worker downloads, and return its size."""
    with zipfile.ZipFile(site / "unsugar.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for module in sorted((ROOT / "python" / "unsugar").glob("*.py")):
            archive.write(module, f"unsugar/{module.name}")
        archive.write(native, "unsugar/_native.so")
        archive.write(HERE / "program.py", "unsugar_playground.py")
    for name in PYODIDE:
        shutil.copyfile(PACKAGES / "pyodide" / name, site / name)
    return sum((site / name).stat().st_size for name in ("unsugar.zip", *PYODIDE))


def examples() -> list[dict[str, str]]:
    """Each opens with its title, as a comment."""
    sources = [path.read_text("utf-8") for path in sorted((HERE / "examples").glob("*.py"))]
    return [{"title": it.partition("\n")[0].removeprefix("# "), "source": it} for it in sources]


def write_page(site: Path, download_bytes: int) -> None:
    bundle = ["npx", "--no", "--", "esbuild", "--bundle", "--format=esm", "--minify"]
    options = [f"--alias:page={PAGE}", "--external:node:*", "--external:ws", "--log-level=error"]
    constants = {"EXAMPLES": examples(), "DOWNLOAD_BYTES": download_bytes}
    options += [f"--define:{name}={json.dumps(value)}" for name, value in constants.items()]
    entries = ["web/main.js", "web/worker.js", "web/playground.css"]
    subprocess.check_call([*bundle, *options, *entries, f"--outdir={site}"], cwd=HERE)
    page = (PAGE / "page.html").read_text("utf-8")
    page = page.format(
        command="playground",
        policy=POLICY,
        head='<link rel="stylesheet" href="playground.css">',
        controls=(HERE / "web" / "controls.html").read_text("utf-8"),
        panels=(HERE / "web" / "panels.html").read_text("utf-8"),
        scripts='<script type="module" src="main.js"></script>',
    )
    (site / "index.html").write_text(page, "utf-8")


def build(site: Path) -> None:
    site.mkdir(parents=True, exist_ok=True)
    install_packages()
    write_page(site.resolve(), write_runtime(site, extension()))
