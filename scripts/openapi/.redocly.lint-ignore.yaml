# A WebSocket's success is 101, so this one operation has no 2XX answer.
../../openapi.yaml:
  operation-2xx-response:
    - "#/paths/~1v1~1matches~1{id}~1socket/get/responses"
