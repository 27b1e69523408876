def outer():
    counter = 1
    def inner():
        return countr
    return inner()
outer()
# says: misspelling of `counter`
