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
job = queue.submit("contract", urgent=True)
print(status(job))  # here
