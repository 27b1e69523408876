# asks: net_pay has a return statement, so why do I get None?
# surprise: 22
# cause: The decorator's wrapper calls the function but does not return its result.
# cause-line: 12,14
# mentions: wrapper|decorat && (not|never|n't) return|no .?return|without (a |any )?.?return|missing .?return|(falls?|fell|ran|runs?) off|reach\w* (the|its) end|returns? nothing|discard|thrown away|thr[eo]ws? .{0,20}away|unused|(not|never|n't) (used|assigned|stored|kept|saved)|ignor|dropp|drops|\blost\b|(nothing|nobody) (kept|keeps|stor|use[ds]|sav)
import functools

audit_trail = []

def audited(function):
    @functools.wraps(function)
    def wrapper(*args, **kwargs):
        audit_trail.append(function.__name__)
        function(*args, **kwargs)
    return wrapper

@audited
def net_pay(gross, tax_rate=0.25):
    return gross - gross * tax_rate

slip = {"name": "Gil", "pay": net_pay(2000)}
print(slip)
