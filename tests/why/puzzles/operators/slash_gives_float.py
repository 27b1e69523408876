# asks: 4 divided by 2 is a whole number, so why is the index a float?
# surprise: 8
# cause: / always gives a float, even for ints that divide exactly; // gives an int.
# cause-line: 7
# mentions: float && //|true division|always|/.{0,40}(gives|gave|returns|returned|produc|made|makes)|division
queue = ["Sam", "Tia", "Ulf", "Val"]
middle = len(queue) / 2
print(queue[middle])
