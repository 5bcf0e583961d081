include(GNUInstallDirs)
set(here ${CMAKE_CURRENT_LIST_DIR})

# The program has these built in; the copies are for teachers to start from.
install(DIRECTORY resources/examples resources/lessons DESTINATION ${CMAKE_INSTALL_DATADIR}/numascape)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/numascape)
install(FILES README.md CHANGELOG.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/numascape)

if(NUMASCAPE_BUNDLE)
    include(${here}/bundle.cmake)
else()
    include(${here}/debian.cmake)
endif()

set(CPACK_PACKAGE_NAME numascape)
set(CPACK_STRIP_FILES ON)
include(CPack)
