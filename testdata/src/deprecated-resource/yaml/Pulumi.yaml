name: buckets
runtime: yaml
packages:
  aws: 7.51.1
resources:
  short:
    type: aws:s3:BucketV2 # want "update"
  long:
    type: aws:s3/bucketV2:BucketV2 # want "update"
