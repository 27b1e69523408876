# python: >=3.14
# Patch releases differ on the white space that ends a field's expression.
x = 1
templates = [
    t"{ x }{x}{  x   }",
    t"{ x !r}{ x :>3}{ x = }{ x = !s:3}",
    t"{ (x) }{ x, }{ x != 2 }{ x + 1  }",
    t"""{
        x  # why
    }{ x \
    }""",
]
for template in templates:
    print(template.strings, [field.expression for field in template.interpolations])
