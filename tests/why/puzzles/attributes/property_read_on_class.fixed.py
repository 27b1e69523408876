class Policy:
    @property
    def retries(self):
        return 3

policy = Policy()
attempts = 1
print(attempts < policy.retries)  # here
