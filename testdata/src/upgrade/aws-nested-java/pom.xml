<project>
  <dependency><groupId>com.pulumi</groupId><artifactId>aws</artifactId><version>[5.43.0,6.0.0)</version></dependency>
</project>
