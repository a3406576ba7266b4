cmake_minimum_required(VERSION 3.25)
project(VerifyBranch LANGUAGES CXX)

find_package(Forge 0.3 REQUIRED)

add_executable(verify-branch main.cpp)
target_link_libraries(verify-branch PRIVATE Forge::Client)
