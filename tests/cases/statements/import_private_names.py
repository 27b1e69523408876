# python: >=3.10
# In a class, an import mangles the names that it lists and binds, but not a dotted name's parts.
import sys
import types

package = sys.modules["package"] = types.ModuleType("package")
sys.modules["package.__child"] = types.ModuleType("package.__child")
vars(package).update(__child="as written", _Owner__child="mangled")

class Owner:
    import package.__child as dotted
    from package import __child as listed
    from package import __child
    try:
        import __missing
    except ImportError as error:
        print(error)

print(Owner.dotted, Owner.listed, Owner._Owner__child)
