# asks: There is an except ValueError right there, so why is it not caught?
# surprise: 12
# cause: The ValueError was raised inside the KeyError handler, and the other handlers of the same try cover only its body.
# cause-line: 11,12,13
# mentions: (inside|within|in|during|while|from) .{0,30}(handler|except|handling) && same .?try|sibling|only|other|(\bnot\b|n't|\bnever\b|\bno\b|\bnothing\b|\bwithout\b|\bcannot\b).{0,30}(cover|catch|caught|protect|appl)
sizes = {"small": 8, "large": 14}

def inches(choice):
    try:
        return sizes[choice]
    except KeyError:
        return int(choice)
    except ValueError:
        return 10

print(inches("huge"))
