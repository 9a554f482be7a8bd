subject: Lambda runtime {value}
existing: A function that exists keeps running, but gets no patches once support has ended.
change: A new runtime updates the function in place, and its code may break.
fixes: [nodejs*, python*]
# The first release that we saw with each. The provider refuses a runtime that it does not know.
since:
  aws: {python3.11: 6.14.0, nodejs20.x: 6.62.0, python3.12: 6.62.0, nodejs22.x: 6.66.0, python3.13: 6.66.0, nodejs24.x: 7.18.0, python3.14: 7.18.0}
