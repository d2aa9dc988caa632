../../openapi.yaml:
  operation-2xx-response:
    # A WebSocket's success is 101.
    - "#/paths/~1v1~1matches~1{id}~1socket/get/responses"
    - "#/paths/~1v1~1me~1socket/get/responses"
    # This one only redirects.
    - "#/paths/~1v1~1email~1unsubscribe/get/responses"
  no-unused-components:
    # It is a socket's frame, which OpenAPI has no place for but an extension.
    - "#/components/schemas/InboxRemoval"
