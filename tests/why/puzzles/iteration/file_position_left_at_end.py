# asks: I just wrote two rows, so why does reading give nothing?
# surprise: 11
# cause: Writing left the file position at the end, and reading starts from there unless you seek(0).
# cause-line: 9,10
# mentions: position|cursor|seek|rewind|rewound|pointer|at (the|its) end
import io

buffer = io.StringIO()
buffer.write("oak\nelm\n")
trees = [line.strip() for line in buffer]
print(trees)
