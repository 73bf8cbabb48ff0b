; A carrier packs parcels and hands them over at their addresses.
(define (domain post)
  (:requirements :strips :typing :negative-preconditions)
  (:types parcel house)
  (:constants office - house)
  (:predicates
    (loose ?p - parcel)
    (packed ?p - parcel)
    (delivered ?p - parcel)
    (addressed ?p - parcel ?h - house)
    (shut ?h - house))
  (:action pack
    :parameters (?p - parcel)
    :precondition (loose ?p)
    :effect (and (packed ?p) (not (loose ?p))))
  (:action ring
    :parameters (?h - house)
    :precondition (shut ?h)
    :effect (not (shut ?h)))
  (:action give
    :parameters (?p - parcel ?h - house)
    :precondition (and (packed ?p) (addressed ?p ?h) (not (shut ?h)))
    :effect (and (delivered ?p) (not (packed ?p)))))
