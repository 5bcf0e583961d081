# A folder, or on macOS a bundle, that carries its libraries and runs from wherever it is put.
if(Qt6_VERSION VERSION_LESS 6.10)
    message(FATAL_ERROR "NUMASCAPE_BUNDLE needs Qt 6.10 or later")
endif()

set_target_properties(numascape PROPERTIES MACOSX_BUNDLE ON MACOSX_BUNDLE_BUNDLE_NAME Numascape
    MACOSX_BUNDLE_GUI_IDENTIFIER org.numascape.Numascape MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION})
install(FILES LICENSE ${here}/copyright DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/numascape)

if(WIN32)
    # windeployqt copies only Qt's own libraries.
    cmake_path(CONVERT "$ENV{CONDA_PREFIX}" TO_CMAKE_PATH_LIST prefix)
    install(TARGETS numascape RUNTIME_DEPENDENCIES DIRECTORIES ${prefix}/Library/bin ${prefix}
        PRE_EXCLUDE_REGEXES "^api-ms-" "^ext-ms-" POST_EXCLUDE_REGEXES "[Ss]ystem32")
    set(CPACK_GENERATOR ZIP)
else()
    install(TARGETS numascape BUNDLE DESTINATION .)
    # The terminal's commands draw their pictures without a display.
    set(plugins INCLUDE_PLUGINS qoffscreen)
    set(CPACK_GENERATOR TGZ)
endif()
if(LINUX)
    set_target_properties(numascape PROPERTIES INSTALL_RPATH $ORIGIN/../${CMAKE_INSTALL_LIBDIR})
    # These must match the loader, the drivers and the configuration files of the system that runs them.
    # Qt passes the patterns on unquoted, so they can hold no parentheses.
    set(left_out PRE_EXCLUDE_REGEXES ^ld-linux ^lib[cm].so ^libdl.so ^librt.so ^libpthread ^libresolv ^libGL ^libEGL
        ^libOpenGL ^libX11 ^libxcb.so ^libfontconfig ^libxkbcommon ^libdbus)
endif()

qt_generate_deploy_app_script(TARGET numascape OUTPUT_SCRIPT deploy ${plugins} ${left_out}
    EXCLUDE_PLUGIN_TYPES egldeviceintegrations generic networkinformation xcbglintegrations)
install(SCRIPT ${deploy})
