# cpack reads this for each kind of package. Package.cmake says which libraries these components carry.
list(GET CPACK_INSTALL_CMAKE_PROJECTS 0 build)
set(CPACK_INSTALL_CMAKE_PROJECTS "${build};baize;ALL;/" "${build};baize;changing;/")
if(CPACK_GENERATOR STREQUAL "TXZ")
    list(APPEND CPACK_INSTALL_CMAKE_PROJECTS "${build};baize;rare;/")
endif()
