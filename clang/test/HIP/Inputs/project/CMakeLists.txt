cmake_minimum_required(VERSION 3.21)
project(program LANGUAGES CXX HIP)

add_executable(program "${GEMM}" main.hip)
target_compile_definitions(program PRIVATE BLOCK_M=256 BLOCK_N=256 BLOCK_K=64 MFMA_EDGE=16)
