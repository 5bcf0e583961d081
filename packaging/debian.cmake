install(TARGETS numascape)
install(FILES ${here}/numascape.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${here}/org.numascape.Numascape.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES resources/numascape.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES ${here}/copyright DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/numascape)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${here}/numascape.1)
file(ARCHIVE_CREATE OUTPUT ${PROJECT_BINARY_DIR}/numascape.1.gz PATHS ${here}/numascape.1 FORMAT raw COMPRESSION GZip)
install(FILES ${PROJECT_BINARY_DIR}/numascape.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Numascape maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "explorer of pod placement on NUMA machines")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Drag pods onto nodes and see which sockets, cores and threads they get, and\nwhy. It models kube-scheduler, the kubelet, Katalyst, Volcano and Cloudpods.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION admin)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What Qt loads at run time, which dpkg-shlibdeps cannot see. Later releases keep the SVG plugins in a package apart.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-svg-plugins | libqt6svg6 (<< 6.6)")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-inter, qt6-translations-l10n, fonts-noto-cjk")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "kubectl | kubernetes-client")
