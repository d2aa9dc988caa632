# A WebSocket's success is 101, so this operation has no 2XX answer.
../../openapi.yaml:
  operation-2xx-response:
    - "#/paths/~1v1~1matches~1{id}~1socket/get/responses"
    # This one only redirects.
    - "#/paths/~1v1~1email~1unsubscribe/get/responses"
