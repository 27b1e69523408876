from decimal import Decimal
sum([Decimal(1), 0.5])
# never: starts from
