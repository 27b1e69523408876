import io

buffer = io.StringIO()
buffer.write("oak\nelm\n")
buffer.seek(0)
trees = [line.strip() for line in buffer]
print(trees)  # here
