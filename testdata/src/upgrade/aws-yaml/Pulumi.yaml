name: shop
runtime: yaml
resources:
  site:
    type: aws:s3:Bucket
    properties:
      loggings:
        - targetBucket: logs
          targetPrefix: site/
  warehouse:
    type: aws:redshift:Cluster
    properties:
      clusterIdentifier: warehouse
      nodeType: ra3.large
      encrypted: "true"
