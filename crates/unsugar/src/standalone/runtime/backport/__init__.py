"""The helpers that only back-ported code calls. One with the name of another helper replaces it.

Back-ported code runs on newer Pythons too, where a helper hands over to the real thing. `typing` is
imported on first use, since MicroPython has none and never evaluates an annotation.
"""
