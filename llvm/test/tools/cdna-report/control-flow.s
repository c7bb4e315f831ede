; Loops are found in the branches, with no help from a compiler's comments.
; RUN: cdna-report --mcpu=gfx942 --json %s | %python %S/Inputs/loops.py | FileCheck %s --implicit-check-not=instructions
; RUN: cdna-report --mcpu=gfx942 %s | FileCheck %s --check-prefix=NOTES

.include "Inputs/macros.inc"

; CHECK: nested: 2 instructions
function nested
outer:
  long_mfma
inner:
  long_mfma
  s_cbranch_scc1 inner
  s_cbranch_vccz outer
  s_endpgm

; An inner loop without MFMAs counts once, as part of the outer one.
; CHECK: spin_inside: 4 instructions
loop spin_inside
  long_mfma
spin:
  s_sleep 1
  s_cbranch_vccz spin
repeat

; CHECK: two_in_a_row: 2 instructions
; CHECK: two_in_a_row: 3 instructions
function two_in_a_row
first:
  long_mfma
  s_cbranch_scc1 first
second:
  times 2, long_mfma
  s_cbranch_scc1 second
  s_endpgm

; The latch lies before the header, and the exit in the middle.
; CHECK: scattered: 5 instructions
; NOTES-LABEL: Function scattered
; NOTES: MFMA loop 1 header
function scattered
  s_branch header
latch:
  s_add_u32 s0, s0, 1
header:
  long_mfma
  s_cbranch_scc1 rest
  s_endpgm
rest:
  long_mfma
  s_branch latch

; CHECK: two_entries: 3 instructions
function two_entries
  s_cbranch_vccz middle
top:
  long_mfma
middle:
  long_mfma
  s_cbranch_scc1 top
  s_endpgm

; How LLVM closes a loop of over 128 KiB.
; CHECK: far_branch: 7 instructions
function far_branch
far:
  times 2, long_mfma
  s_cbranch_scc0 done
  s_getpc_b64 s[0:1]
here:
  s_add_u32 s0, s0, (far - here) & 4294967295
  s_addc_u32 s1, s1, (far - here) >> 32
  s_setpc_b64 s[0:1]
done:
  s_endpgm

; Neither a loop nor data counts if nothing reaches it.
function unreached
  s_endpgm
dead:
  long_mfma
  s_cbranch_scc1 dead
  .long 0xffffffff
  .long 0x7e0002ff ; v_mov_b32 without its literal.

; CHECK: calls: 3 instructions
; NOTES-LABEL: Function calls
; NOTES: Note: a loop calls a function, whose clocks are not counted.
loop calls
  long_mfma
  s_swappc_b64 s[30:31], s[0:1]
repeat

; CHECK: cut_short: 2 instructions
; NOTES-LABEL: Function cut_short
; NOTES: Note: the code does not end; the file may be cut short.
loop cut_short
  long_mfma
  s_cbranch_scc1 1b
