# asks: LIMIT is defined in the class, so why can't its method see it?
# surprise: 10
# cause: A method does not see the class body's names as variables; it must say self.LIMIT or Elevator.LIMIT.
# cause-line: 7,10
# mentions: class (body|scope|namespace|variable|attribute|level)|self\.LIMIT|Elevator\.LIMIT|attribute of (the class|.?Elevator)
class Elevator:
    LIMIT = 8

    def fits(self, people):
        return people <= LIMIT

print(Elevator().fits(5))
