"""Carries the import hooks into the fresh interpreters that `multiprocessing` starts."""

import sys

from unsugar import _hook, _native, _options

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

#: Whether `multiprocessing` has been taught about the hooks.
passing_on = False


def pass_on_hooks() -> None:
    """Make each child's command line start by installing the hooks that are then in force."""
    global passing_on
    if passing_on:
        return
    passing_on = True
    from multiprocessing import spawn, util

    get_command_line, spawnv_passfds = spawn.get_command_line, util.spawnv_passfds

    def command_line_with_hooks(**keywords: "Any") -> list[str]:
        return with_hooks(get_command_line(**keywords), "multiprocessing.spawn")

    def spawn_with_hooks(path: "Any", args: "Any", passfds: "Any") -> int:
        return spawnv_passfds(path, with_hooks(args, "multiprocessing.forkserver"), passfds)

    spawn.get_command_line, util.spawnv_passfds = command_line_with_hooks, spawn_with_hooks


def with_hooks(command: list[str], entry_point: str) -> list[str]:
    hooks = [
        (vars(hook._settings), hook._warn is _hook.print_warning)
        for hook in reversed(_hook.hooks)
        if hook._is_inherited
    ]
    if not hooks or "-c" not in command:
        return command
    index = command.index("-c") + 1
    if entry_point not in command[index]:
        return command
    home = _hook.parent(_hook.parent(__file__))
    prelude = (
        f"import sys; sys.path.insert(0, {home!a}); import unsugar._children; del sys.path[0]; "
        f"unsugar._children.resume({hooks!a}); "
    )
    return [*command[:index], prelude + command[index], *command[index + 1 :]]


def resume(hooks: "list[tuple[dict[str, Any], bool]]") -> None:
    """In the child: install the parent's hooks."""
    for fields, prints_warnings in hooks:
        settings = _hook.Settings([], None, [], None)
        vars(settings).update(fields)
        hook = _hook.Hook(settings, _hook.print_warning if prints_warnings else _options.warn)
        if settings.script is not None:
            rewrite_script(hook, _native.real_path(settings.script))


def rewrite_script(hook: _hook.Hook, script: str) -> None:
    """A child loads its parent's script with `runpy.run_path`, which calls `compile` itself."""

    def compile_script(source: "Any", filename: str, *rest: "Any", **keywords: "Any") -> object:
        if _native.real_path(filename) == script:
            return hook._compile_main(source, filename)
        return compile(source, filename, *rest, **keywords)

    __import__("runpy")
    vars(sys.modules["runpy"])["compile"] = compile_script
