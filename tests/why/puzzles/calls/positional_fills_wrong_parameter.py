# asks: I passed True to make it urgent, so why is the job not urgent?
# surprise: 22
# cause: Positional arguments fill parameters in order, so True went to copies and urgent kept its default.
# cause-line: 10,21
# mentions: copies && position|order|second|went to|fill|bound|default
class PrintQueue:
    def __init__(self):
        self.jobs = []

    def submit(self, name, copies=1, urgent=False):
        job = {"name": name, "pages": copies * 2, "urgent": urgent}
        self.jobs.append(job)
        return job

def status(job):
    lane = "express" if job["urgent"] else "normal"
    return f"{job['name']}: {job['pages']} pages, {lane} lane"

queue = PrintQueue()
queue.submit("poster", 3)
job = queue.submit("contract", True)
print(status(job))
