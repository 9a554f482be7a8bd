apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
spec:
  scaleTargetRef:
    apiVersion: apps/v1beta1
    kind: Deployment
---
---
kind: CronJob
apiVersion: "batch/v1beta1" # want "error: batch/v1beta1 CronJob was removed in Kubernetes 1.25"
---
# pulumi-migrate: ignore[removed-kubernetes-api]
apiVersion: batch/v1beta1
kind: CronJob
