"""Who answers a request: a service, the relay, or the recording around both."""
