def run(jobs):
    done = []
    for job in jobs:
        done.append(job)
        if job == "a":
            jobs.remove("c")
    return done
print(run(["a", "b", "c"]))
# never: skips some
