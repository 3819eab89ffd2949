last-time: Latest entry
history: Service record
events: Event log
not-found-text: No record at these coordinates. It may have been moved or renamed.
