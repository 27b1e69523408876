VERBOSE = False

def run(task):
    if VERBOSE:
        return f"done: {task}"
    return "done"
