name: buckets
runtime: yaml
resources:
  short:
    type: aws:s3:BucketV2 # want "update"
  long:
    type: aws:s3/bucketV2:BucketV2 # want "update"
