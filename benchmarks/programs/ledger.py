"""Context managers, exceptions, decorators and properties: transfers between accounts."""

from collections.abc import Callable


class OverdrawnError(Exception):
    pass


class Account:
    def __init__(self) -> None:
        self._balance = self._saved = 100

    @property
    def balance(self) -> int:
        return self._balance

    @balance.setter
    def balance(self, amount: int) -> None:
        if amount < 0:
            raise OverdrawnError(amount)
        self._balance = amount

    def __enter__(self) -> None:
        self._saved = self._balance

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        if kind is not None:
            self._balance = self._saved


Transfer = Callable[[Account, Account, int], None]


def atomic(function: Transfer) -> Transfer:
    def wrapper(source: Account, target: Account, amount: int) -> None:
        with source, target:
            function(source, target, amount)

    return wrapper


@atomic
def transfer(source: Account, target: Account, amount: int) -> None:
    assert amount >= 0
    target.balance += amount
    source.balance -= amount


def main() -> None:
    accounts = [Account() for _ in range(17)]
    refused = 0
    for n in range(300_000):
        try:
            transfer(accounts[n % 17], accounts[n * n % 13], n % 90)
        except OverdrawnError:
            refused += 1
    print(refused, [account.balance for account in accounts])


main()
