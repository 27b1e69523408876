# asks: I dealt two cards, so why is the third missing from the rest?
# surprise: 9
# cause: zip took a third item from the iterator before finding that the players had run out, and discarded it.
# cause-line: 8
# mentions: zip && discard|thrown away|thr[eo]ws? .{0,20}away|unused|(not|never|n't) (used|assigned|stored|kept|saved)|ignor|dropp|drops|\blost\b|(nothing|nobody) (kept|keeps|stor|use[ds]|sav)|extra|exhaust|used (it |them )?up|consum|already (been )?(used|read|iterated|taken)|one.shot|only .{0,20}once|no \w+ left|nothing left|drain|(took|takes|pull\w*|fetch\w*) .{0,30}(third|another|one more|next)
deck = iter(["A", "K", "Q", "J"])
players = ["north", "south"]
dealt = list(zip(deck, players))
print(list(deck))
