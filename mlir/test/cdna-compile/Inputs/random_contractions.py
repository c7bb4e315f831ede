"""Generates contractions and has `cdna-compile --verify` check each.

    random_contractions.py FOLDER [--first SEED] [--count N] [--limit SIZE]

A failure prints its command; the input stays in FOLDER.
"""

import argparse
import random
import subprocess
import sys
from pathlib import Path

FP8 = {
    "gfx90a": [],
    "gfx942": ["f8E4M3FNUZ", "f8E5M2FNUZ"],
    "gfx950": ["f8E4M3FN", "f8E5M2"],
}
TYPES = [
    ("f16", "f16", "f32"),
    ("f16", "f16", "f16"),
    ("bf16", "bf16", "f32"),
    ("bf16", "bf16", "bf16"),
    ("f32", "f32", "f32"),
    ("f32", "f16", "f32"),
    ("f16", "bf16", "f32"),
    ("f64", "f64", "f64"),
    ("f32", "f64", "f64"),
    ("i8", "i8", "i32"),
    ("i8", "i8", "i32"),
    ("i16", "i8", "i32"),
    ("f16", "i8", "f32"),
]
# The loops of the left side, the right side and the result. Upper case is the
# inner dimension of a packed layout; k, K and l are summed over.
FORMS = {
    "matmul": [
        ("mk", "kn", "mn"),
        ("km", "kn", "mn"),
        ("mk", "nk", "mn"),
        ("km", "nk", "mn"),
    ],
    "batch_matmul": [("bmk", "bkn", "bmn"), ("bmk", "kn", "bmn"), ("mk", "bnk", "bmn")],
    "mmt4d": [("mkMK", "nkNK", "mnMN")],
    "batch_mmt4d": [("bmkMK", "bnkNK", "bmnMN")],
    "matvec": [("mk", "k", "m")],
    "contract": [("mk", "kn", "nm"), ("mbk", "kbn", "mbn"), ("kml", "lnk", "mn")],
    "generic": [("mk", "kn", "mn"), ("mk", "nk", "mn"), ("bkm", "kn", "nbm")],
}


def is_float(element):
    return not element.startswith("i")


def width(element):
    return 8 if element.startswith("f8") else int(element.lstrip("bfi"))


class Case:
    def __init__(self, seed, limit):
        self.random = random.Random(seed)
        pick = self.random.choice
        self.cpu = pick(sorted(FP8))
        fp8 = FP8[self.cpu]
        extra = (
            [(pick(fp8), pick(fp8), "f32"), (pick(fp8), "f16", "f16")] * 2
            if fp8
            else []
        )
        self.types = pick(TYPES + extra)
        self.op = pick(["matmul", "matmul", "generic", *FORMS])
        self.loops = pick(FORMS[self.op])
        self.container = pick(["tensor", "tensor", "memref"])
        self.options = []
        tile = {"m": 32, "n": 32, "k": 32}
        if self.random.random() < 0.5:
            tile = {"m": pick([32, 64, 96]), "n": pick([32, 64]), "k": pick([32, 64])}
            self.options = [
                "--tile={m}x{n}x{k}".format(**tile),
                f"--waves={pick([1, 2, 4])}",
            ]
            if not {"f64", "i16"} & set(self.types):
                self.options.append(
                    f"--stages={pick([1, 2, 3] if tile['k'] == 32 else [1, 2])}"
                )
            else:
                self.options = ["--tile=32x32x32"]
            if self.random.random() < 0.3:
                tile = {"m": 16, "n": 16, "k": 256}
                self.options = ["--tile=16x16x256", f"--waves=1x1x{pick([2, 4])}"]
        self.size = {loop: self.pick_size(loop, tile, limit) for loop in "bmnklMNK"}
        self.dynamic = {loop for loop in "bmnkl" if self.random.random() < 0.3}
        self.arguments, self.lines, self.sizes = [], [], {}

    def pick_size(self, loop, tile, limit):
        if loop in "bl":
            return self.random.choice([1, 2, 3])
        if loop.isupper():
            return self.random.choice([1, 2, 3, 4, 8, 16])
        edge = tile[loop] * self.random.choice([1, 2, 3])
        size = self.random.choice(
            [1, 2, 7, 13, 61, 131, edge - 1, edge, edge, edge + 1, limit]
        )
        return max(1, size // 8) if "mmt4d" in self.op else size

    def type(self, loops, element):
        shape = "".join(f"{'?' if x in self.dynamic else self.size[x]}x" for x in loops)
        return f"{self.container}<{shape}{element}>"

    def argument(self, loops, element):
        name = f"%arg{len(self.arguments)}"
        self.arguments.append(f"{name}: {self.type(loops, element)}")
        for i, loop in enumerate(loops):
            if loop in self.dynamic and loop not in self.sizes:
                self.sizes[loop] = self.size[loop]
                self.lines.append(f"%i{loop} = arith.constant {i} : index")
                dim = f"{self.container}.dim {name}, %i{loop}"
                self.lines.append(f"%{loop} = {dim} : {self.type(loops, element)}")
        return name, loops, element

    def temporary(self, loops, element):
        name = f"%t{len(self.lines)}"
        create = "tensor.empty" if self.container == "tensor" else "memref.alloc"
        sizes = ", ".join(f"%{loop}" for loop in loops if loop in self.dynamic)
        self.lines.append(f"{name} = {create}({sizes}) : {self.type(loops, element)}")
        return name, loops, element

    def maps(self, order, operands):
        dims = ", ".join(order)
        return ", ".join(
            f"affine_map<({dims}) -> ({', '.join(x[1])})>" for x in operands
        )

    def linalg(self, head, inputs, output, body=""):
        def listed(values):
            types = (x[2] if x[1] is None else self.type(x[1], x[2]) for x in values)
            return f"{', '.join(x[0] for x in values)} : {', '.join(types)}"

        text = f"linalg.{head} ins({listed(inputs)}) outs({listed([output])}) {body}"
        if self.container == "memref":
            self.lines.append(text)
            return output
        name = f"%t{len(self.lines)}"
        self.lines.append(f"{name} = {text} -> {self.type(*output[1:])}")
        return name, *output[1:]

    def generic(self, order, inputs, output, body):
        kinds = ", ".join(
            '"parallel"' if x in output[1] else '"reduction"' for x in order
        )
        maps = self.maps(order, [*inputs, output])
        names = ", ".join(f"%x{i}: {x[2]}" for i, x in enumerate([*inputs, output]))
        statements = "\n    ".join(
            [*body, f"linalg.yield {'%y' if body else '%x0'} : {output[2]}"]
        )
        head = f"generic {{indexing_maps = [{maps}], iterator_types = [{kinds}]}}"
        return self.linalg(
            head, inputs, output, f"{{\n  ^bb0({names}):\n    {statements}\n  }}"
        )

    def factor(self, loops, element, wide):
        """An argument, perhaps behind an extension, a transposition or an offset."""
        kind = self.random.choice(
            ["plain", "plain", "plain", "extend", "transpose", "offset"]
        )
        if kind == "transpose":
            value = self.argument(loops[::-1], element)
            return self.generic(loops, [value], self.temporary(loops, element), [])
        value = self.argument(loops, element)
        if kind == "offset" and element in ("f16", "f32", "i8"):
            other = self.argument(self.random.choice(loops), element)
            body = [f"%y = arith.sub{element[0]} %x0, %x1 : {element}"]
            return self.generic(
                loops, [value, other], self.temporary(loops, element), body
            )
        if kind == "extend" and element != wide:
            body = [convert("%y", "%x0", element, wide)]
            return self.generic(loops, [value], self.temporary(loops, wide), body)
        return value

    def start(self, loops, element):
        kind = self.random.choice(["fill", "accumulate", "bias"])
        if kind == "accumulate":
            return self.argument(loops, element)
        output = (self.temporary if self.container == "tensor" else self.argument)(
            loops, element
        )
        if kind == "bias":
            body = []
            return self.generic(
                loops, [self.argument(loops[-1], element)], output, body
            )
        self.lines.append(
            f"%start = arith.constant {'0.5' if is_float(element) else 3} : {element}"
        )
        return self.linalg("fill", [("%start", None, element)], output)

    def contraction(self):
        wide = self.types[2]
        factors = [
            self.factor(x, t, wide)
            for x, t in zip(self.loops[:2], self.types[:2], strict=True)
        ]
        output = self.start(self.loops[2], wide)
        order = [x for x in "bmnklMNK" if x in "".join(self.loops)]
        if self.op == "generic":
            kind = "f" if is_float(wide) else "i"
            body, names = [], ["%x0", "%x1"]
            for i, (_, _, element) in enumerate(factors):
                if element != wide:
                    body.append(convert(f"%w{i}", names[i], element, wide))
                    names[i] = f"%w{i}"
            body += [
                f"%p = arith.mul{kind} {', '.join(names)} : {wide}",
                f"%y = arith.add{kind} %p, %x2 : {wide}",
            ]
            return self.generic(order, factors, output, body)
        head = self.op
        if self.op in ("matmul", "batch_matmul", "contract"):
            head += f" indexing_maps = [{self.maps(order, [*factors, output])}]"
        return self.linalg(head, factors, output)

    def epilogue(self, value):
        _, loops, element = value
        kind = self.random.choice(
            ["none", "bias", "residual", "activation", "narrow", "mask"]
        )
        if kind == "none":
            return value
        inputs, result, letter = [value], element, "f" if is_float(element) else "i"
        zero = f"%zero = arith.constant {'0.0' if is_float(element) else 0} : {element}"
        if kind in ("bias", "residual"):
            inputs.append(
                self.argument(
                    loops if kind == "residual" else self.random.choice(loops), element
                )
            )
            largest = "maximumf" if is_float(element) else "maxsi"
            body = [
                zero,
                f"%s = arith.add{letter} %x0, %x1 : {element}",
                f"%y = arith.{largest} %s, %zero : {element}",
            ]
        elif kind == "mask":
            body = [
                zero,
                "%r = linalg.index 0 : index",
                f"%c = linalg.index {len(loops) - 1} : index",
            ]
            body += [
                "%p = arith.cmpi uge, %r, %c : index",
                f"%y = arith.select %p, %x0, %zero : {element}",
            ]
        elif kind == "activation" and element not in ("i32", "f64"):
            function = self.random.choice(["tanh", "erf", "absf"])
            body = [f"%y = math.{function} %x0 : {element}"]
        else:
            narrower = {"i32": ["i8", "f32"], "f64": ["f32"], "f32": ["f16", "bf16"]}
            result = self.random.choice(narrower.get(element, ["f32"]))
            body = [convert("%y", "%x0", element, result)]
        target = self.temporary if self.container == "tensor" else self.argument
        return self.generic(
            loops,
            inputs,
            target(self.random.choice([loops, loops, loops[::-1]]), result),
            body,
        )

    def text(self):
        name, loops, element = self.epilogue(self.contraction())
        result = self.type(loops, element)
        is_tensor = self.container == "tensor"
        self.lines.append(f"return {name} : {result}" if is_tensor else "return")
        returns = f" -> {result}" if is_tensor else ""
        head = f"func.func @f({', '.join(self.arguments)}){returns} {{"
        if self.sizes:
            self.options.append("--sizes=" + ",".join(map(str, self.sizes.values())))
        return "\n  ".join([head, *self.lines]) + "\n}\n"


def convert(result, value, source, target):
    if is_float(source) != is_float(target):
        op = "sitofp"
    elif width(source) < width(target):
        op = "extf" if is_float(source) else "extsi"
    else:
        op = "truncf" if is_float(source) else "trunci"
    return f"{result} = arith.{op} {value} : {source} to {target}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--count", type=int, default=40)
    parser.add_argument("--limit", type=int, default=200, help="the largest M, N or K")
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    failures = 0
    for seed in range(args.first, args.first + args.count):
        case = Case(seed, args.limit)
        path = args.folder / f"{seed}.mlir"
        path.write_text(case.text())
        command = [
            "cdna-compile",
            str(path),
            f"--mcpu={case.cpu}",
            "--verify",
            *case.options,
        ]
        run = subprocess.run(command, capture_output=True, text=True, check=False)
        if run.returncode == 0 and run.stderr.startswith("f: verified"):
            path.unlink()
        else:
            failures += 1
            print(
                " ".join(command), *run.stderr.splitlines()[:8], sep="\n  ", flush=True
            )
    print(f"{args.count - failures} of {args.count} verified")
    return failures != 0


if __name__ == "__main__":
    sys.exit(main())
