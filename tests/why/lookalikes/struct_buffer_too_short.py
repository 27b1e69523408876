import struct
a, b = struct.unpack("ii", b"abc")
# never: unpacks into
