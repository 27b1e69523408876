from concurrent.futures import ThreadPoolExecutor
def f(): raise ValueError("x")
with ThreadPoolExecutor() as p:
    fut = p.submit(f)
print(fut.exception())
# never: never reached
