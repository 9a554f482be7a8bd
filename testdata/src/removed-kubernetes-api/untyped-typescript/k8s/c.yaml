apiVersion: batch/v1beta1 # want "CronJob was removed"
kind: CronJob
