# asks: Invoice is my class, so why is it a module that is not callable?
# surprise: 11
# cause: import Invoice binds the module, and the class of the same name is inside it, as Invoice.Invoice.
# cause-line: 6
# mentions: module && (?<!mean: ')Invoice\.Invoice|from Invoice import|class .{0,50}(inside|within|in it|in th(e|at) module|same name)|(not|rather than|instead of) the class|(contains|defines|holds|has) .{0,20}class
import Invoice

WORK = [("design", 3, 40), ("build", 8, 35)]

def bill(client, work):
    invoice = Invoice(client)
    for task, hours, rate in work:
        invoice.add(task, hours * rate)
    return invoice

print(bill("Corner Bakery", WORK).lines)
