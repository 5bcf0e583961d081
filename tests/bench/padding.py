"""The fields that make real objects large: about 11 kB for a pod and 8 kB for a node, as kubectl prints them."""

import copy
from typing import Any

Object = dict[str, Any]

TIME = "2026-01-01T08:00:00Z"


def pad_node(node: Object) -> Object:
    name = node["metadata"]["name"]
    conditions = [{"lastHeartbeatTime": TIME, "lastTransitionTime": TIME, "message": f"the kubelet reports on {kind}",
                   "reason": f"KubeletReports{kind}", "status": str(kind == "Ready"), "type": kind}
                  for kind in ("MemoryPressure", "DiskPressure", "PIDPressure", "Ready")]
    images = [{"names": [f"registry.example/app-{number:04}@sha256:{number:064x}",
                         f"registry.example/app-{number:04}:1"],
               "sizeBytes": 100_000_000 + number} for number in range(int(name[-2:]), int(name[-2:]) + 16)]
    status = {"addresses": [{"address": "192.0.2.1", "type": "InternalIP"}, {"address": name, "type": "Hostname"}],
              "conditions": conditions, "images": images,
              "nodeInfo": {"architecture": "amd64", "kubeletVersion": "v1.34.3", "operatingSystem": "linux"}}
    return node | {"metadata": node["metadata"] | {"creationTimestamp": TIME}, "status": status}


def pad_pod(template: Object) -> Object:
    pod = copy.deepcopy(template)
    container = pod["spec"]["containers"][0]
    mounts = [{"mountPath": "/var/run/secrets/kubernetes.io/serviceaccount", "name": "api-access-@POD@",
               "readOnly": True},
              {"mountPath": "/etc/app", "name": "settings", "readOnly": True}]
    probe = {"failureThreshold": 3, "httpGet": {"path": "/healthz", "port": "http", "scheme": "HTTP"},
             "periodSeconds": 5, "successThreshold": 1, "timeoutSeconds": 1}
    sources = [{"serviceAccountToken": {"expirationSeconds": 3607, "path": "token"}},
               {"configMap": {"items": [{"key": "ca.crt", "path": "ca.crt"}], "name": "kube-root-ca.crt"}},
               {"downwardAPI": {"items": [{"fieldRef": {"apiVersion": "v1", "fieldPath": "metadata.namespace"},
                                           "path": "namespace"}]}}]
    pod["metadata"] |= {"creationTimestamp": TIME, "generation": 1, "resourceVersion": "1000", "uid": "@UID@"}
    container |= {"env": [{"name": f"SETTING_{number}", "value": "enabled"} for number in range(4)],
                  "imagePullPolicy": "IfNotPresent", "livenessProbe": probe, "readinessProbe": probe,
                  "ports": [{"containerPort": 8080, "name": "http", "protocol": "TCP"}], "volumeMounts": mounts,
                  "terminationMessagePath": "/dev/termination-log", "terminationMessagePolicy": "File"}
    pod["spec"] |= {
        "dnsPolicy": "ClusterFirst", "enableServiceLinks": True, "preemptionPolicy": "PreemptLowerPriority",
        "priority": 0, "restartPolicy": "Always", "schedulerName": "default-scheduler", "securityContext": {},
        "serviceAccountName": "default", "terminationGracePeriodSeconds": 30,
        "tolerations": [{"effect": "NoExecute", "key": f"node.kubernetes.io/{state}", "operator": "Exists",
                         "tolerationSeconds": 300}
                        for state in ("not-ready", "unreachable")],
        "volumes": [{"name": "api-access-@POD@", "projected": {"defaultMode": 420, "sources": sources}},
                    {"configMap": {"defaultMode": 420, "name": "settings"}, "name": "settings"}]}
    pod["status"] = {
        "conditions": [{"lastProbeTime": None, "lastTransitionTime": TIME, "observedGeneration": 1, "status": "True",
                        "type": kind}
                       for kind in ("PodReadyToStartContainers", "Initialized", "Ready", "ContainersReady",
                                    "PodScheduled")],
        "containerStatuses": [{
            "allocatedResources": container["resources"]["requests"], "containerID": "containerd://@UID@@UID@",
            "image": container["image"], "imageID": f"{container['image']}@sha256:{0:064x}", "lastState": {},
            "name": "app", "ready": True, "resources": container["resources"], "restartCount": 0, "started": True,
            "state": {"running": {"startedAt": TIME}}, "volumeMounts": mounts}],
        "hostIP": "192.0.2.1", "hostIPs": [{"ip": "192.0.2.1"}], "phase": "Running", "podIP": "198.51.100.1",
        "podIPs": [{"ip": "198.51.100.1"}], "startTime": TIME}
    return pod
