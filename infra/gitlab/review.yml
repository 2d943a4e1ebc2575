# Reviews each merge request with codereach. Copy the job into .gitlab-ci.yml, and set two CI/CD variables:
# CODEREACH_SOURCE, a git URL pinned to a commit (git+https://HOST/PATH.git#COMMIT) or the URL of a tarball from `npm pack`,
# and GITLAB_TOKEN, a masked access token with the scope `api`. docs/review.md explains the report.
review:
  image: node:22
  interruptible: true
  timeout: 30m
  # One job of a merge request at a time, so that two of them do not each write a comment.
  resource_group: review-$CI_MERGE_REQUEST_IID
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  variables:
    # The merge base must be in the clone.
    GIT_DEPTH: "0"
  script:
    # Outside the checkout, so that the merge request's .npmrc takes no part.
    - |
      mkdir /tmp/tool
      (cd /tmp/tool && npm install --prefix . -- "${CODEREACH_SOURCE:?Set the CI/CD variable CODEREACH_SOURCE.}")
      export PATH="/tmp/tool/node_modules/.bin:$PATH"
      unset CODEREACH_SOURCE
    # In a pipeline for merged results, CI_COMMIT_SHA is a merge that nobody pushed.
    - |
      BASE="$CI_MERGE_REQUEST_DIFF_BASE_SHA"
      HEAD="${CI_MERGE_REQUEST_SOURCE_BRANCH_SHA:-$CI_COMMIT_SHA}"
      codereach review --base "$BASE" --head "$HEAD" --format html --output review.html
    # A pipeline that runs in a fork has no token.
    - |
      if [ -n "$GITLAB_TOKEN" ]; then
        codereach review --base "$BASE" --head "$HEAD" --post > /dev/null
      fi
    - |
      codereach review --base "$BASE" --head "$HEAD" --fail-on broken
  artifacts:
    when: always
    expose_as: Review
    paths: [review.html]
