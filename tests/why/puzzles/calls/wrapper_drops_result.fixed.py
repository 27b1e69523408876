import functools

audit_trail = []

def audited(function):
    @functools.wraps(function)
    def wrapper(*args, **kwargs):
        audit_trail.append(function.__name__)
        return function(*args, **kwargs)
    return wrapper

@audited
def net_pay(gross, tax_rate=0.25):
    return gross - gross * tax_rate

slip = {"name": "Gil", "pay": net_pay(2000)}
print(slip)  # here
