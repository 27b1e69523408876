# A case that matches too much
QUIT = "q"


def respond(event: tuple[str, str] | None) -> str:
    match event:
        case ("key", QUIT):
            return "Goodbye"
        case _:
            return "Ignored"


print(respond(("key", "a")))
