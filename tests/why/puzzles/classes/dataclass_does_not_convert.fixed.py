from dataclasses import dataclass

@dataclass
class Server:
    host: str
    port: int

host, port = "web:8080".split(":")
server = Server(host, int(port))
print(server.port + 1)  # here
