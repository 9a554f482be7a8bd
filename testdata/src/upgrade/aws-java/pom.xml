<project>
  <dependency><groupId>com.pulumi</groupId><artifactId>aws</artifactId><version>[6.0.2,7.0.0)</version></dependency>
</project>
