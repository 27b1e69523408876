# asks: The field is declared as int, so why does adding 1 complain about str?
# surprise: 15
# cause: Annotations are not enforced or converted, so the dataclass stored the string "8080" as it was given.
# cause-line: 11,13,14
# mentions: annotat|hint|declar && (\bnot\b|n't|\bnever\b|\bno\b|\bnothing\b|\bwithout\b|\bcannot\b).{0,30}(enforc|check|conver|coerc|valid)|ignor|only (a )?(hint|document)
from dataclasses import dataclass

@dataclass
class Server:
    host: str
    port: int

host, port = "web:8080".split(":")
server = Server(host, port)
print(server.port + 1)
