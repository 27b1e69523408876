class Job:
    def start(self): self.state = "on"
    def stop(self): self.state = "off"
Job().state
# says: never been called
# never: only
