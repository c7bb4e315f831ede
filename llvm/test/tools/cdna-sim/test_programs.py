"""Whole kernels from IR: the launch, scratch, calls and divergent control flow."""

import numpy as np
import pytest
from harness import CHIPS, LANES, from_ir, launch

HEAD = """
define amdgpu_kernel void @test(ptr addrspace(1) %in, ptr addrspace(1) %out{more}) {{
entry:
  %x = call i32 @llvm.amdgcn.workitem.id.x()
  %from = getelementptr i32, ptr addrspace(1) %in, i32 %x
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %x
"""


def kernel(body, rest="", more=""):
    return f"{HEAD.format(more=more)}{body}\n  ret void\n}}\n{rest}"


def stores(values):
    """Of i32 values, to consecutive words."""
    return "".join(
        f"%p{n} = getelementptr i32, ptr addrspace(1) %out, i32 {n}\n"
        f"store i32 {value}, ptr addrspace(1) %p{n}\n"
        for n, value in enumerate(values)
    )


@pytest.mark.parametrize("chip", CHIPS)
def test_every_work_item_of_a_grid_runs_once(chip):
    grid, block = (2, 3, 2), (5, 7, 3)
    body = "%n0 = add i32 0, 0\n"
    ids = [f"{kind}.id.{axis}" for kind in ("workgroup", "workitem") for axis in "zyx"]
    for n, (name, extent) in enumerate(zip(ids, grid[::-1] + block[::-1])):
        body += f"""%id{n} = call i32 @llvm.amdgcn.{name}()
            %scaled{n} = mul i32 %n{n}, {extent}
            %n{n + 1} = add i32 %scaled{n}, %id{n}\n"""
    body += """%own = getelementptr i32, ptr addrspace(1) %out, i32 %n6
        atomicrmw add ptr addrspace(1) %own, i32 1 monotonic"""
    total = np.prod(grid + block)
    assert (launch(from_ir(chip, kernel(body)), [0], total, grid, block) == 1).all()


@pytest.mark.parametrize("chip", CHIPS)
def test_hidden_arguments_and_the_dispatch_packet(chip):
    fields = [
        *(("implicitarg", 4 * n, 32, count) for n, count in enumerate((2, 3, 1))),
        *(("implicitarg", 12 + 2 * n, 16, size) for n, size in enumerate((8, 4, 1))),
        ("implicitarg", 18, 16, 0),  # The remainder.
        ("implicitarg", 64, 16, 2),  # The number of dimensions.
        ("dispatch", 6, 16, 4),  # The block's height.
        ("dispatch", 16, 32, 12),  # The grid's, in work-items.
        ("dispatch", 28, 32, 512),  # LDS.
    ]
    body = "".join(
        f"""%base{n} = call ptr addrspace(4) @llvm.amdgcn.{base}.ptr()
        %at{n} = getelementptr i8, ptr addrspace(4) %base{n}, i32 {offset}
        %raw{n} = load i{bits}, ptr addrspace(4) %at{n}
        %v{n} = {"zext" if bits == 16 else "bitcast"} i{bits} %raw{n} to i32\n"""
        for n, (base, offset, bits, _) in enumerate(fields)
    )
    code = from_ir(chip, kernel(body + stores(f"%v{n}" for n in range(len(fields)))))
    out = launch(code, [0], len(fields), (2, 3), (8, 4), lds=512)
    assert list(out) == [value for *_, value in fields]


@pytest.mark.parametrize("chip", CHIPS[:2])
def test_arguments_preloaded_into_registers(chip):
    source = kernel(stores(["%a", "%b"]), more=", i32 %a, i32 %b")
    for name in "in", "out", "a":
        source = source.replace(f" %{name}, ", f" inreg %{name}, ", 1)
    out = launch(from_ir(chip, source), [0], 2, more=["i32:7", "i32:9"])
    assert list(out) == [7, 9]


CALLS = kernel(
    """%n = load i32, ptr addrspace(1) %from
    %odd = trunc i32 %x to i1
    %entry.index = zext i1 %odd to i32
    %slot = getelementptr ptr, ptr addrspace(1) @table, i32 %entry.index
    %callee = load volatile ptr, ptr addrspace(1) %slot
    %result = call i32 %callee(i32 %n)
    store i32 %result, ptr addrspace(1) %to""",
    """@table = addrspace(1) global [2 x ptr] [ptr @fibonacci, ptr @square]

    define internal i32 @fibonacci(i32 %n) {
    entry:
      %small = icmp ult i32 %n, 2
      br i1 %small, label %done, label %recurse
    recurse:
      %n1 = sub i32 %n, 1
      %n2 = sub i32 %n, 2
      %f1 = call i32 @fibonacci(i32 %n1)
      %f2 = call i32 @fibonacci(i32 %n2)
      %sum = add i32 %f1, %f2
      br label %done
    done:
      %f = phi i32 [%n, %entry], [%sum, %recurse]
      ret i32 %f
    }

    ; Fills a private array through a flat pointer, and reads one element.
    define internal i32 @square(i32 %n) {
      %array = alloca [16 x i32], addrspace(5)
      %flat = addrspacecast ptr addrspace(5) %array to ptr
      call void @fill(ptr %flat)
      %at = getelementptr i32, ptr addrspace(5) %array, i32 %n
      %value = load i32, ptr addrspace(5) %at
      ret i32 %value
    }

    define internal void @fill(ptr %array) noinline {
    entry:
      br label %loop
    loop:
      %i = phi i32 [0, %entry], [%next, %loop]
      %at = getelementptr i32, ptr %array, i32 %i
      %value = mul i32 %i, %i
      store i32 %value, ptr %at
      %next = add i32 %i, 1
      %more = icmp ult i32 %next, 16
      br i1 %more, label %loop, label %done
    done:
      ret void
    }""",
)


@pytest.mark.parametrize("level", ["-O0", "-O3"])
@pytest.mark.parametrize("chip", CHIPS)
def test_divergent_indirect_and_recursive_calls_with_scratch(chip, level):
    n = (LANES * 7 % 11).astype(np.int32)
    fibonacci = np.array([0, 1, 1, 2, 3, 5, 8, 13, 21, 34, 55])
    out = launch(from_ir(chip, CALLS, level), n, 64)
    assert list(out) == list(np.where(LANES % 2, n * n, fibonacci[n]))


def test_a_wave_can_wait_for_another_without_a_barrier():
    body = """%first = icmp ult i32 %x, 64
        br i1 %first, label %wait, label %signal
      wait:
        %seen = load atomic i32, ptr addrspace(1) %in acquire, align 4
        %again = icmp eq i32 %seen, 0
        br i1 %again, label %wait, label %done
      signal:
        store atomic i32 5, ptr addrspace(1) %in release, align 4
        br label %done
      done:
        %value = phi i32 [%seen, %wait], [6, %signal]
        store i32 %value, ptr addrspace(1) %to"""
    out = launch(from_ir("gfx942", kernel(body)), [0], 128, block=(128,))
    assert list(out) == [5] * 64 + [6] * 64
