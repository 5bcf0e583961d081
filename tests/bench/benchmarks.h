#pragma once

#include <QString>

/// Each works on a file that clusters.py wrote, and prints its figures.
namespace numascape::bench {

void placeAll(const QString& path);
void judgePods(const QString& path);
void claimDevices(const QString& path);
void admitPods(const QString& path);
void askQuestions(const QString& path);

void openFile(const QString& path);
void parseJson(const QString& path);
void parseYaml(const QString& path);

void useWindow(const QString& path);
/// The folder holds two weeks from tools/make_fleet.py.
void walkFleet(const QString& folder);

} // namespace numascape::bench
